"""The words and limits that the reader and the writer share."""

FILE_TYPE = "Euchre Game Notation"
BIDDING = "EUCHRE_BIDDING"
TRICK_PLAY = "TRICK_PLAY"

# The format has no flag for this option, so our records say it in their description.
NO_LONERS = "Going alone is off."

MAX_DEALS = 100
MAX_NAME = 64
