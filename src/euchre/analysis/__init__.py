"""What an action is worth: on what one seat can see, and with all cards showing."""
