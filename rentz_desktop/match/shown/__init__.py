"""What a seat is shown, described once. The window and the phone only draw it."""
