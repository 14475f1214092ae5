"""The landscapes behind a modern well."""
