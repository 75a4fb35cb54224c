"""Drawing the map: the chart, the pieces, intents and sound."""
