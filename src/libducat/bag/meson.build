libducat_bag_headers = files()
libducat_bag_sources = files()
