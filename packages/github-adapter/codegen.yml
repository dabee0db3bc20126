schema: node_modules/@octokit/graphql-schema/schema.graphql
documents: src/documents/*.graphql
generates:
  src/generated/operations.ts:
    plugins: [typescript-operations, ./scripts/operations-plugin.cjs]
    config:
      inlineFragmentTypes: combine
      scalars: { DateTime: string, GitObjectID: string, GitTimestamp: string, URI: string }
      defaultScalarType: unknown
