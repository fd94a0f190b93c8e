"""The port, HTTP connections, this computer's addresses, and which other sites may call."""
