"""Text in and out: tables, records and JSON."""
