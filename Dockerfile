# Unbuilt: no Docker engine has run this file yet. See docs/operations.md.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx --yes pnpm@12 install --frozen-lockfile \
  && npx --yes pnpm@12 run prepack \
  && node packaging/image.ts /opt/picket

FROM node:24-slim
WORKDIR /opt/picket
COPY --from=build /opt/picket ./
RUN ln -s /opt/picket/packaging/bin/picket.js /usr/local/bin/picket
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080
USER node
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["picket"]
CMD ["serve"]
