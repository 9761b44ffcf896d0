const KINDS = new Map(
  Object.entries({
    private_key: "Private key",
    aws_key: "Amazon Web Services key",
    google_key: "Google key",
    google_token: "Google token",
    github_token: "GitHub token",
    slack_token: "Slack token",
    stripe_key: "Stripe key",
    api_token: "Other API token",
    jwt: "JSON Web Token",
    password: "Password in a connection string",
    card: "Card number",
    iban: "Bank account number (IBAN)",
    us_ssn: "US social security number",
    uk_nino: "UK national insurance number",
    uk_nhs: "UK health service (NHS) number",
    ca_sin: "Canadian social insurance number",
    in_aadhaar: "Indian Aadhaar number",
    in_pan: "Indian tax number (PAN)",
    br_cpf: "Brazilian tax number (CPF)",
    de_tax_id: "German tax id",
    fr_nir: "French social security number",
    es_dni: "Spanish identity number (DNI or NIE)",
    it_fiscal_code: "Italian fiscal code",
    nl_bsn: "Dutch citizen number (BSN)",
    pl_pesel: "Polish identity number (PESEL)",
    be_national_number: "Belgian national number",
    se_personnummer: "Swedish identity number",
  }),
);

/** Any other kind is the name that an admin gave a pattern. */
export const kindLabel = (kind: string): string => KINDS.get(kind) ?? kind;
