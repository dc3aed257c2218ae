"""The effects that only one entry has, by the names that the scenes call them."""

from collections.abc import Callable

from tabletop.games.dark_venture.story import (
    bridge,
    chapel,
    isle,
    outpost,
    sanctum,
    starship,
    stranger,
    thief,
    timeline,
)
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.games.dark_venture.story.vocabulary import Deed
from tabletop.rules.decision import Flow

# Each is a flow only if it may ask something.
DEEDS: dict[Deed, Callable[[Scene], Flow | None]] = {
    "bless-weapons": starship.bless_weapons,
    "break-plank": bridge.break_plank,
    "cast-thief": thief.cast,
    "close-portal": chapel.close_portal,
    "cross-bridge": bridge.cross,
    "dismiss-hexed-hero": isle.dismiss_hexed_hero,
    "drop-captive": outpost.drop_captive,
    "end-turn": starship.end_turn,
    "gather-fragment": isle.gather_fragment,
    "give-fragments": isle.give_fragments,
    "give-soul": sanctum.give_soul,
    "hand-over-boon": starship.hand_over_boon,
    "hand-over-thief": thief.hand_over,
    "hide-soul": sanctum.hide_soul,
    "lay-portal": chapel.lay_portal,
    "lift-hex": isle.lift_hex,
    "look-for-faces": stranger.look_for_faces,
    "look-through-portal": chapel.look_through_portal,
    "new-destiny": stranger.new_destiny,
    "new-identity": stranger.new_identity,
    "new-timeline": timeline.begin,
    "place-item": starship.place_item,
    "place-resources": starship.place_resources,
    "press-button": starship.press_button,
    "recruit-hexed-hero": isle.recruit_hexed_hero,
    "refill-actions": starship.refill_actions,
    "ruin-armour": chapel.ruin_armour,
    "save-captive": outpost.save_captive,
    "send-character": starship.send_character,
    "show-hexed-hero": isle.show_hexed_hero,
    "step-through-portal": chapel.step_through_portal,
    "wake-beast": isle.wake_beast,
    "wake-console": starship.wake_console,
    "wake-host": starship.wake_host,
}
