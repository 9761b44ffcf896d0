packages: [server, admin-ui, harness, db, test]
# Engines are checked against the Node that the workspace installs, not the one that launched pnpm.
nodeVersion: 24.24.0
permissions:
  node: { build: true }
  esbuild: { build: false }
  "@trpc/server": { skills: false }
  "@trpc/client": { skills: false }
  "@trpc/tanstack-react-query": { skills: false }
