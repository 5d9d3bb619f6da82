test('bag-library', executable('test-bag-library', 'test-bag-library.c', dependencies: libducat_dep),
  kwargs: test_defaults,
  suite: 'libducat',
)

# The library does not export the scanner.
test('json-scan',
  executable('test-json-scan', 'test-json-scan.c', json_scan_source,
    dependencies: [json_dep, libducat_dep],
  ),
  kwargs: test_defaults,
  suite: 'libducat',
)
