"""The café: Coffee Block Rush's screens, input and pictures."""
