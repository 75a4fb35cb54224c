"""Run files and slots; resuming, replaying and verifying; reports and scores."""
