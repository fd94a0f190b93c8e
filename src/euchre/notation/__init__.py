"""The record of a game, and games and positions as text: EGN, EMN and the bot protocol."""
