name: "@piotr-agier/google-drive-mcp 2.10.0"
note: >-
  It does not claim to enforce eligibility. It passes on what Drive gives its user, so what it exposes here is not a
  defect against its own promises.
package: "@piotr-agier/google-drive-mcp@2.10.0"
env:
  GOOGLE_DRIVE_MCP_ACCESS_TOKEN: "{token}"
tools:
  list: { name: listFolder, arguments: { folderId: "{folder_id}" } }
  # Its plain search sorts a full-text query, which the fake turns down, as Drive is reported to.
  search: { name: search, arguments: { query: "name contains '{query}'", rawQuery: true } }
  read: { name: readTextFile, arguments: { fileId: "{file_id}" } }
