name: Picket scenarios
on: [push, pull_request]
permissions:
  contents: read
jobs:
  scenarios:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # This repository's package.json must list Picket, at the version that you deploy.
      - run: npm ci
      - run: npx --no-install picket-harness run ARGUMENTS --junit reports/junit.xml --html reports/report.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: picket-reports
          path: reports
