"""How the solo function says no. A refusal changes nothing."""

from euchre.rules import EuchreError
from euchre.solo.messages import SoloRefusal, SoloRefusalReason


class SoloError(EuchreError):
    def __init__(self, reason: SoloRefusalReason, why: str | Exception) -> None:
        words = str(why).removesuffix(".")
        super().__init__(f"{words[0].upper()}{words[1:]}.")
        self.reply: SoloRefusal = {"type": "refused", "reason": reason, "message": str(self)}
