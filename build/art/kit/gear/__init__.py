"""What adventurers carry. Unless it says otherwise, each is centred on the origin and about 80 across."""
