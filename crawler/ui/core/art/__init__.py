"""Pictures for the pages around the board. They tell nothing that the words beside them do not."""
