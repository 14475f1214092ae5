"""The systems that the modern modes add to the schedule, or run in place of the classic ones."""
