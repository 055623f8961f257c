openapi: 3.1.0
info:
  title: Arbitro
  version: "1"
  description: >-
    The API of a contest site. Later releases may add routes and fields, but will keep the ones
    described here. Times are UTC. Create a token on your account page, or with `arbitro user token`.
    The paths below are those of the default contest. For any contest, put `/contests/SLUG` after
    `/api/v1`, as in `/api/v1/contests/week-2/standings`. `/api/v1/contests/SLUG` itself stands for
    `/api/v1/contest`. A submission's own path needs no contest. A contest that you may not see gives
    404, and one in which you are not enrolled gives 403. The routes beneath `/jobe/` follow Jobe's own
    specification; see running.md.
security:
  - token: []
paths:
  /healthz:
    get:
      summary: Whether the site can accept submissions
      security: []
      responses:
        "200":
          description: The site can accept submissions.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        "503": {$ref: "#/components/responses/Refusal"}
  /metrics:
    get:
      summary: Prometheus metrics for the queue, the workers and this server's connections
      security: []
      responses:
        "200":
          description: The metrics in the Prometheus text format, version 0.0.4.
          content:
            text/plain:
              schema: {type: string}
  /api/v1/contests:
    get:
      summary: The contests that you may see
      security: [{}, {token: []}]
      responses:
        "200":
          description: The contests, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [contests]
                properties:
                  contests: {type: array, items: {$ref: "#/components/schemas/Contest"}}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/v1/clock:
    post:
      summary: Start your personal window
      description: A second request changes nothing.
      responses:
        "200":
          description: The contest, with your times in `own`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Contest"}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
  /api/v1/contest:
    get:
      summary: The contest's times, and the user that the token belongs to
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
      description: >-
        The list is empty before the contest starts. No token is needed if the contest has
        `registration: true` and `access: everyone`.
      security: [{}, {token: []}]
      responses:
        "200":
          description: The problems, in order.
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
      summary: One problem, with its subtasks and the URL paths of its files
      parameters: [{$ref: "#/components/parameters/slug"}]
      responses:
        "200":
          description: The problem. Use the same token to download its files.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Problem"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/problems/{slug}/submissions:
    post:
      summary: Submit a solution
      parameters:
        - {$ref: "#/components/parameters/slug"}
        - {name: practice, in: query, schema: {const: "yes"}, description: "After the end, submit for practice."}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: >-
                To submit one file, give `filename` and either `source` or `base64`. To submit
                several source files or output files, give `files` instead. The first source file is
                the program's entry point.
              properties:
                filename: {type: string}
                source: {type: string}
                base64: {type: string}
                files: {type: array, items: {$ref: "#/components/schemas/File"}}
                language: {type: string, description: "A language id; by default inferred from the file names."}
            example: {filename: solution.py, source: "print(2 * int(input()))"}
      responses:
        "201":
          description: The submission's id. It is sent only after the submission is safely on disk.
          content:
            application/json:
              schema:
                type: object
                required: [id, late, mode]
                properties:
                  id: {type: integer}
                  late: {type: boolean}
                  late_penalty: {type: number, description: As in a Submission.}
                  mode: {$ref: "#/components/schemas/Mode"}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
        "413": {$ref: "#/components/responses/Refusal"}
        "429": {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Refusal"}
  /api/v1/runs:
    post:
      summary: Run a program once
      description: >-
        The answer comes when the run is over; hang up to cancel it. A run uses no attempt, and
        nothing of it is kept. This path is the same for every contest. running.md has the limits.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [source]
              properties:
                filename: {type: string, description: Needed unless `language` is given.}
                source: {type: string}
                input: {type: string}
                language: {type: string, description: "A language id; by default inferred from the file name."}
                files:
                  type: [object, array]
                  description: 'Further files: their texts by name, or a list of {"filename", "source"}.'
                limits:
                  type: object
                  description: >-
                    Only without `problem`. `time`, `memory` and `output` may be given instead, as
                    problem.yaml spells them.
                  properties:
                    time_ms: {type: number, default: 2000}
                    memory_kib: {type: number, default: 262144}
                    output_kib: {type: number, default: 65536}
                problem: {type: string, description: The slug of a problem whose limits and grader apply.}
                contest: {type: string, description: "The problem's contest; by default `main`."}
                sample: {type: integer, minimum: 1, description: "In place of `input`, run and judge this sample."}
            example: {filename: a.py, source: "print(2 * int(input()))", input: "21"}
      responses:
        "200":
          description: The keys of `arbitro run --json`. Without `sample`, AC means that the program ended normally.
          content:
            application/json:
              schema:
                type: object
                required: [format, language, verdict, message, sandbox, compile, output, stderr]
                properties:
                  format: {const: 1}
                  language: {type: string}
                  verdict: {$ref: "#/components/schemas/Verdict"}
                  message: {type: string}
                  sandbox: {type: object}
                  compile: {type: object, properties: {ok: {type: boolean}, log: {type: string}}}
                  cpu_ms: {type: number}
                  wall_ms: {type: number}
                  memory_kib: {type: integer}
                  runs: {type: integer}
                  output: {type: string}
                  output_truncated: {const: true, description: Only the first MiB of the output is given.}
                  stderr: {type: string}
                  transcript: {type: string, description: What an interactor and the program said.}
                  judged: {type: boolean, description: "With a sample: if false, AC means only that the program ended normally."}
                  input: {type: string, description: "The sample's input, as the problem's page shows it."}
                  expected: {type: string, description: "The sample's answer, as the problem's page shows it."}
                  samples: {type: integer, description: "With `sample`, how many the problem has."}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
        "413": {$ref: "#/components/responses/Refusal"}
        "422": {$ref: "#/components/responses/Refusal"}
        "429": {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Refusal"}
  /api/v1/submissions:
    get:
      summary: Your submissions, or all users' submissions if you are on the staff
      parameters:
        - {name: problem, in: query, schema: {type: string}}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
        - {name: user, in: query, schema: {type: string}, description: "Only the submissions of this user, or of their team. For the staff only."}
        - {name: team, in: query, schema: {type: string}, description: "Only the submissions of the team with this id. For the staff only."}
        - {name: before, in: query, schema: {type: integer}, description: Only submissions with an id below this value.}
      responses:
        "200":
          description: Up to 50 submissions, newest first, without their reports.
          content:
            application/json:
              schema:
                type: object
                required: [submissions]
                properties:
                  submissions: {type: array, items: {$ref: "#/components/schemas/Submission"}}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
  /api/v1/submissions/{id}:
    get:
      summary: One submission, visible only to its author, their team and to the staff
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses:
        "200":
          description: The submission, including its report once grading has finished.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Submission"}
        "401": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/standings:
    get:
      summary: The standings
      description: No token is needed if the standings are public. They are empty before the contest starts.
      security: [{}, {token: []}]
      parameters:
        - name: problem
          in: query
          schema: {type: string}
          description: >-
            The slug of a problem that is ranked by speed. Returns that problem's own leaderboard instead
            of the overall standings.
        - name: view
          in: query
          schema: {enum: [public, virtual]}
          description: >-
            `public` gives the staff the frozen standings that contestants see. `virtual` gives the
            standings of your virtual run.
        - {name: group, in: query, schema: {type: string}, description: "A group's id. Only its teams are listed, and are ranked among themselves."}
        - {name: organization, in: query, schema: {type: string}, description: "An organisation's id, with the same effect as a group's."}
      responses:
        "200":
          description: The standings, with an ETag.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
        "304": {description: The standings still match the ETag in If-None-Match.}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
        "404": {$ref: "#/components/responses/Refusal"}
  /api/v1/grades:
    get:
      summary: Your own grades, or every student's if you are on the staff
      parameters:
        - {name: assignment, in: query, schema: {type: string}, description: "For the staff: only this assignment's problems."}
      responses:
        "200":
          description: The grades on the problems that have opened.
          content:
            application/json:
              schema:
                type: object
                required: [students]
                properties:
                  students: {type: array, items: {$ref: "#/components/schemas/Grades"}}
        "400": {$ref: "#/components/responses/Refusal"}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
  /api/v1/messages:
    get:
      summary: Announcements, public answers and your own questions
      responses:
        "200":
          description: The messages, with the most recently changed first.
          content:
            application/json:
              schema:
                type: object
                required: [messages]
                properties:
                  messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
        "401": {$ref: "#/components/responses/Refusal"}
        "403": {$ref: "#/components/responses/Refusal"}
  /api/v1/events:
    get:
      summary: Server-sent events
      description: >-
        A `submission` event carries one of your submissions as a Submission object; the staff get these
        events for all users. A `message` event carries a Message object. The events `standings`,
        `problems`, `messages`, `contest` and `queue` (staff only) carry just `{}`, and tell the client to fetch that data
        again. Missed events are not replayed, so fetch the current data after you connect.
      security: [{}, {token: []}]
      responses:
        "200":
          description: An event stream that stays open.
          content:
            text/event-stream:
              schema: {type: string}
        "401": {$ref: "#/components/responses/Refusal"}
  /api/icpc/:
    get:
      summary: The base of the ICPC Contest API
      description: The ICPC's specification describes the routes beneath it. See docs/icpc.md.
      externalDocs: {url: "https://ccs-specs.icpc.io/2026-01/contest_api"}
      security: []
      responses:
        "200":
          description: The release of the specification that the site follows.
          content:
            application/json:
              schema: {type: object, required: [version, version_url, provider]}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    slug: {name: slug, in: path, required: true, schema: {type: string}}
  responses:
    Refusal:
      description: >-
        The request was refused. `message` is a human-readable sentence. A 429 response has a
        Retry-After header.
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
                    examples: [bad_request, language, unauthorized, forbidden, not_enrolled, not_started,
                               contest_over, not_found, too_large, not_runnable, rate_limited, unavailable]
                  message: {type: string}
  schemas:
    Verdict: {enum: [AC, PA, WA, TLE, MLE, OLE, RTE, CE, JE, SKIP]}
    Scoring: {enum: [ioi, icpc, fastest]}
    Phase: {enum: [before, running, frozen, over]}
    Mode: {enum: [regular, practice, virtual], description: Only regular submissions count.}
    Time: {type: [string, "null"], format: date-time}
    File:
      type: object
      description: >-
        Give the contents in either `source` (as text) or `base64`. If a submission's only file is a
        zip, the zip is unpacked.
      required: [filename]
      properties:
        filename: {type: string}
        source: {type: string}
        base64: {type: string}
    Contest:
      type: object
      description: In the list of contests, `now`, `scoring`, `user` and `own` are left out.
      required: [slug, title, kind, access, phase, start, freeze, end, window_ms, feedback, role]
      properties:
        slug: {type: string}
        title: {type: string}
        kind: {enum: [contest, course, archive]}
        access: {enum: [everyone, enrolled, code, open]}
        window_ms: {type: [integer, "null"], description: The length of each personal window.}
        feedback: {enum: [tests, subtasks, verdict]}
        role: {enum: [visitor, outsider, contestant, assistant, owner, admin]}
        own:
          type: object
          description: Your own times, with your window and any extra time for all problems.
          properties:
            phase: {$ref: "#/components/schemas/Phase"}
            start: {$ref: "#/components/schemas/Time"}
            end: {$ref: "#/components/schemas/Time"}
        phase: {$ref: "#/components/schemas/Phase"}
        now: {$ref: "#/components/schemas/Time"}
        start: {$ref: "#/components/schemas/Time"}
        freeze: {$ref: "#/components/schemas/Time"}
        end: {$ref: "#/components/schemas/Time"}
        scoring: {$ref: "#/components/schemas/Scoring"}
        user: {type: [string, "null"]}
        team: {type: [string, "null"], description: The id of your team in this contest.}
    Problem:
      type: object
      required: [slug, label, title, revision, output_only, max_score, limits, languages]
      properties:
        slug: {type: string}
        label: {type: string}
        title: {type: string}
        tags: {type: array, items: {type: string}, description: "Empty until the end, except in an archive."}
        assignment: {type: [string, "null"]}
        due: {type: [string, "null"], description: "The problem's deadline, with the caller's extra time."}
        closes: {type: [string, "null"], description: "When the caller's submissions stop counting."}
        late_penalty: {type: [string, "null"], examples: ["10% per day"]}
        weight: {type: number}
        attempts: {type: [integer, "null"], description: The most submissions that count.}
        revision: {type: integer}
        output_only: {type: boolean}
        max_score: {type: number, description: 0 if the score has no upper bound.}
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
        user: {type: string, description: "The name of the user, or the id of the team, whose submission it is."}
        sender: {type: string, description: "For a team's submission, the member who sent it."}
        problem: {type: string}
        language: {type: string, description: Empty for a submission to an output-only problem.}
        filename: {type: string}
        time: {$ref: "#/components/schemas/Time"}
        contest: {type: string}
        late: {type: boolean, description: "Whether it came after its author's deadline or end."}
        late_penalty:
          type: number
          description: The percentage of `score` that it loses for being late. It is 100 if it came too late to count.
        comments:
          type: array
          description: What the staff wrote on it. A list of submissions leaves this out.
          items:
            type: object
            properties:
              author: {type: [string, "null"]}
              time: {$ref: "#/components/schemas/Time"}
              text: {type: string}
        mode: {$ref: "#/components/schemas/Mode"}
        status: {enum: [queued, running, done]}
        rejudging: {type: boolean, description: Whether a rejudge is pending. Meanwhile the old result counts.}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: number}
        max_score: {type: number}
        report:
          type: [object, "null"]
          description: >-
            The same report that `arbitro grade --json` prints; see commands.md. For hidden tests, only
            the staff get the messages and the stderr, and the contest's `feedback` may leave out tests
            and subtasks.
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
        organizations: {$ref: "#/components/schemas/Affiliations"}
        groups: {$ref: "#/components/schemas/Affiliations"}
        rows:
          type: array
          items:
            type: object
            required: [rank, user, name, total, problems]
            properties:
              rank: {type: integer, description: One more than the number of official rows that did better.}
              user: {type: string, description: "A user's name, or a team's id."}
              team:
                type: object
                description: Present if the row is a team's.
                properties:
                  organization: {type: [string, "null"]}
                  groups: {type: array, items: {type: string}}
                  unofficial: {type: boolean}
              name: {type: string}
              total: {type: number, description: "The total score. With icpc scoring, the number of problems solved."}
              penalty: {type: integer, description: "With icpc scoring, the total penalty in minutes."}
              time_ms: {type: number, description: "With fastest scoring, the sum of the ranking times."}
              problems: {type: array, items: {$ref: "#/components/schemas/Cell"}}
    Affiliations:
      type: array
      items:
        type: object
        properties:
          id: {type: string}
          name: {type: string}
    Cell:
      type: object
      required: [score, solved, attempts, pending]
      properties:
        score: {type: number}
        solved: {type: boolean}
        attempts: {type: integer}
        pending:
          type: integer
          description: How many submissions are not graded yet, got a judge error, or are hidden by the freeze.
        minute: {type: integer, description: "With icpc scoring, the minute in which the problem was solved."}
        first: {const: true, description: "With icpc scoring, present for the first official solve."}
        time_ms: {type: number, description: "With fastest scoring, the ranking time on this problem."}
    Grades:
      type: object
      required: [user, name, total, max_total, pending, grades]
      properties:
        user: {type: string}
        name: {type: string}
        total: {type: number, description: The sum of each score times its problem's weight.}
        max_total: {type: number, description: It leaves out the problems from which the student is excused.}
        pending: {type: boolean, description: Whether a missing result could still change the total.}
        grades:
          type: array
          items:
            type: object
            properties:
              problem: {type: string}
              score: {type: number, description: "After any late penalty, and before the weight."}
              pending: {type: boolean}
              late: {type: boolean}
              excused: {type: boolean}
              overridden: {type: boolean}
              reason: {type: string}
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
