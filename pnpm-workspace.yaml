packages:
  - apps/*
  - packages/*
  - features
  - bench

# Every native dependency ships prebuilt, so none needs its install script.
ignoredBuiltDependencies:
  - esbuild
