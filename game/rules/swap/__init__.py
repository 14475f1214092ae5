"""Panel Pals: tables, pure rules and data formats."""
