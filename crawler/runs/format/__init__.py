"""The run file: its records, reading and writing them, and migrating old ones."""
