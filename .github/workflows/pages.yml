# Publishes the browser edition and its web.zip. docs/publishing.md has the steps.
name: Publish the course

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      solutions:
        description: Solutions to release, such as 00-08. Empty for the variable SOLUTIONS, or none.

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - name: Build the site
        env:
          SOLUTIONS: ${{ inputs.solutions || vars.SOLUTIONS }}
          ANSWERS: ${{ vars.ANSWERS }}
        run: |
          sh tools/setup.sh install student docs web nano
          make web
          cp web.zip build/web/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - id: deploy
        uses: actions/deploy-pages@v4
