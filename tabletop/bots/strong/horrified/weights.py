"""The few numbers that are set by judgement. A worth is a chance of winning, with a little for the margin."""

MARGIN_SHARE = 0.5
SPARE_CARD = 0.02  # the margin of a win, for each monster card left
WORK_SCALE = 150.0  # the margin of a loss is the work left, divided by this

PASS_GAIN = 0.003  # the least for which an item changes hands
PERK_GAIN = 0.004  # and for which a perk moves a piece or an item
