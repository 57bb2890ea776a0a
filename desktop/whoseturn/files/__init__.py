"""Reading players and holes, saving matches, and exporting them."""
