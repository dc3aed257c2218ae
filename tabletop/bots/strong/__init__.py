"""A partner that looks ahead."""

from tabletop.bots.steady import SteadyBot


class StrongBot(SteadyBot):
    pass
