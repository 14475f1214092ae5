"""Getting better: tools for practice, the review of mistakes, and progress."""
