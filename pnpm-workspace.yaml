packages:
  - packages/*
  - examples
  - bench
nodeVersion: 24.21.0
allowBuilds:
  esbuild: true
  node: true
  # Its script only fetches CUDA libraries.
  onnxruntime-node: false
catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  effect: 4.2.1
  graphql: 16.15.0
  sql.js: 1.17.0
permissions:
  ai:
    skills: false
