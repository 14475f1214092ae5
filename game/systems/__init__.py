"""Behaviour: one esper Processor per job."""
