"""Games and positions as text: EGN records and the bot protocol."""
