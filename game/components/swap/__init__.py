"""The state and events of Panel Pals."""
