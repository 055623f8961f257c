openapi: 3.1.0
info:
  title: Arbitro
  version: "1"
  description: >-
    The API of a contest site. Later releases may add routes and fields, but keep these.
    Times are UTC. A token comes from the account's page, or from `arbitro user token`.
security:
  - token: []
paths:
  /healthz:
    get:
      summary: Whether the site can take submissions
      security: []
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        "503": {$ref: "#/components/responses/Refusal"}
  /metrics:
    get:
      summary: The queue, the workers and this server's connections, for Prometheus
      security: []
      responses:
        "200":
          description: The text format, version 0.0.4.
          content:
            text/plain:
              schema: {type: string}
  /api/v1/contest:
    get:
      summary: The contest's times, and whose token this is
      security: [{}, {token: []}]
      responses:
        "200":
          description: The contest.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/v1/problems:
    get:
      summary: The problems
      description: Empty before the start. Needs no token if the contest has registration.
      responses:
        "200":
          description: In the contest's order.
          content:
            application/json:
              schema:
                type: object
                required: [problems]
                properties:
                  problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/v1/problems/{slug}:
    get:
      summary: One problem, with its subtasks and the paths of its files
      parameters: [{$ref: "#/components/parameters/slug"}]
      responses:
        "200":
          description: The problem. Its files are fetched with the same token.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Problem"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/problems/{slug}/submissions:
    post:
      summary: Submit
      parameters: [{$ref: "#/components/parameters/slug"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: >-
                One file, or else `files`, for outputs or for several sources. A program starts in
                the first.
              properties:
                filename: {type: string}
                source: {type: string}
                base64: {type: string}
                files: {type: array, items: {$ref: "#/components/schemas/File"}}
                language: {type: string, description: "An id; by default told from the names."}
            example: {filename: solution.py, source: "print(2 * int(input()))"}
      responses:
        "201":
          description: Sent only once the submission is durable.
          content:
            application/json:
              schema: {type: object, required: [id], properties: {id: {type: integer}}}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
        "413": {$ref: "#/components/responses/Refusal"}
        "429": {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Refusal"}
  /api/v1/submissions:
    get:
      summary: Your submissions; for an admin, everybody's
      parameters:
        - {name: problem, in: query, schema: {type: string}}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
        - {name: user, in: query, schema: {type: string}, description: For admins.}
        - {name: before, in: query, schema: {type: integer}, description: Only lower ids.}
      responses:
        "200":
          description: Up to 50, the newest first, without their reports.
          content:
            application/json:
              schema:
                type: object
                required: [submissions]
                properties:
                  submissions: {type: array, items: {$ref: "#/components/schemas/Submission"}}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/v1/submissions/{id}:
    get:
      summary: One submission, for its owner or an admin
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses:
        "200":
          description: The submission, with its report once it is done.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Submission"}
        "401": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/standings:
    get:
      summary: The standings
      description: Need no token if they are public. Empty before the start.
      security: [{}, {token: []}]
      parameters:
        - name: problem
          in: query
          schema: {type: string}
          description: The board of its own that a problem has if it ranks by speed.
        - name: view
          in: query
          schema: {const: public}
          description: Shows an admin the frozen standings.
      responses:
        "200":
          description: The standings, with an ETag.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
        "304": {description: They are those of If-None-Match.}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/messages:
    get:
      summary: Announcements, public answers and your own questions
      responses:
        "200":
          description: The last to change is first.
          content:
            application/json:
              schema:
                type: object
                required: [messages]
                properties:
                  messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/v1/events:
    get:
      summary: Server-sent events
      description: >-
        `submission` has a Submission of yours (for an admin, anybody's), and `message` a Message.
        `standings`, `problems` and, for admins, `queue` have `{}`, and mean "fetch that again".
        Events are not replayed, so fetch what you show after connecting.
      security: [{}, {token: []}]
      responses:
        "200":
          description: A stream with no end.
          content:
            text/event-stream:
              schema: {type: string}
        "401": {$ref: "#/components/responses/Refusal"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    slug: {name: slug, in: path, required: true, schema: {type: string}}
  responses:
    Refusal:
      description: The message is a sentence for a person. A 429 has Retry-After.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error:
                type: object
                required: [code, message]
                properties:
                  code:
                    type: string
                    examples: [bad_request, language, unauthorized, forbidden, not_started,
                               contest_over, not_found, too_large, rate_limited, unavailable]
                  message: {type: string}
  schemas:
    Verdict: {enum: [AC, PA, WA, TLE, MLE, OLE, RTE, CE, JE, SKIP]}
    Scoring: {enum: [ioi, icpc, fastest]}
    Time: {type: [string, "null"], format: date-time}
    File:
      type: object
      description: Has one of `source` and `base64`. A lone zip is unpacked.
      required: [filename]
      properties:
        filename: {type: string}
        source: {type: string}
        base64: {type: string}
    Contest:
      type: object
      required: [title, phase, now, start, freeze, end, scoring, user]
      properties:
        title: {type: string}
        phase: {enum: [before, running, frozen, over]}
        now: {$ref: "#/components/schemas/Time"}
        start: {$ref: "#/components/schemas/Time"}
        freeze: {$ref: "#/components/schemas/Time"}
        end: {$ref: "#/components/schemas/Time"}
        scoring: {$ref: "#/components/schemas/Scoring"}
        user: {type: [string, "null"]}
    Problem:
      type: object
      required: [slug, label, title, revision, output_only, max_score, limits, languages]
      properties:
        slug: {type: string}
        label: {type: string}
        title: {type: string}
        revision: {type: integer}
        output_only: {type: boolean}
        max_score: {type: number, description: 0 if there is no bound.}
        limits:
          type: object
          properties:
            time_ms: {type: number}
            memory_kib: {type: integer}
            submission_bytes: {type: integer}
        languages: {type: array, items: {type: string}}
        subtasks:
          type: array
          items: {type: object, properties: {name: {type: string}, max_score: {type: number}}}
        statements:
          type: array
          items: {type: object, properties: {language: {type: string}, path: {type: string}}}
        downloads: {type: array, items: {type: string}}
    Submission:
      type: object
      required: [id, problem, language, filename, time, status]
      properties:
        id: {type: integer}
        user: {type: string}
        problem: {type: string}
        language: {type: string, description: Empty for outputs.}
        filename: {type: string}
        time: {$ref: "#/components/schemas/Time"}
        status: {enum: [queued, running, done]}
        rejudging: {type: boolean, description: The result stands until there is a new one.}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: number}
        max_score: {type: number}
        report:
          type: [object, "null"]
          description: >-
            As `arbitro grade --json` prints it; see commands.md. Only admins get the messages and
            the stderr of hidden tests.
          required: [verdict, score, max_score, compile, subtasks, tests]
    Standings:
      type: object
      required: [scoring, frozen, problems, rows]
      properties:
        scoring: {$ref: "#/components/schemas/Scoring"}
        frozen: {type: boolean}
        problems:
          type: array
          items:
            type: object
            properties:
              slug: {type: string}
              label: {type: string}
              title: {type: string}
              max_score: {type: number}
        rows:
          type: array
          items:
            type: object
            required: [rank, user, name, total, problems]
            properties:
              rank: {type: integer}
              user: {type: string}
              name: {type: string}
              total: {type: number, description: "Under icpc, the number solved."}
              penalty: {type: integer, description: "Under icpc, in minutes."}
              time_ms: {type: number, description: Under fastest.}
              problems: {type: array, items: {$ref: "#/components/schemas/Cell"}}
    Cell:
      type: object
      required: [score, solved, attempts, pending]
      properties:
        score: {type: number}
        solved: {type: boolean}
        attempts: {type: integer}
        pending: {type: integer, description: "Not graded yet, a judge error, or behind the freeze."}
        minute: {type: integer, description: "Under icpc, when it was solved."}
        time_ms: {type: number, description: Under fastest.}
    Message:
      type: object
      required: [id, problem, question, answer, public, time]
      properties:
        id: {type: integer}
        problem: {type: [string, "null"]}
        question: {type: [string, "null"], description: Null for an announcement.}
        answer: {type: [string, "null"]}
        public: {type: boolean}
        time: {$ref: "#/components/schemas/Time"}
