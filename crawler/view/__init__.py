"""What the party perceives; odds and previews."""
