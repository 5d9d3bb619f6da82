libducat_pile_headers = files()
libducat_pile_sources = files()
