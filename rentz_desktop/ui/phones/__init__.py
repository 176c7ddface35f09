"""Qt's side of the phones: the host, and what their page is given to show."""
