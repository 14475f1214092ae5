"""Play between machines: the messages, the relay, and seats that are played elsewhere."""
