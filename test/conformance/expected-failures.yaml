# Checks, within scenarios that otherwise apply, which a server of Picket's own tools cannot meet.
# One that starts to pass fails the run.
server:
  # These call a tool of the suite's reference server, test_missing_capability.
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  # Picket has no prompts or resources, and declares none.
  - caching:sep-2549-prompts-list-caching-hints
  - caching:sep-2549-resources-list-caching-hints
  - caching:sep-2549-resources-templates-list-caching-hints
