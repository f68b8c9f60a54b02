FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack

FROM node:24-bookworm-slim
COPY --from=build /source/hangman-*.tgz /tmp/hangman.tgz
RUN npm install --global /tmp/hangman.tgz && install -d -o node -g node /data
USER node
ENV HANGMAN_HOME=/data
VOLUME /data
EXPOSE 4265
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4265/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["hangman", "serve", "--host", "0.0.0.0"]
