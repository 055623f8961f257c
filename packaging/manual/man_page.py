"""Formats the program's parsed --help as a man page."""

from help_text import Command, Parameter, Program

ENVIRONMENT = {
    "ARBITRO_CACHE": "The cache folder; by default $XDG_CACHE_HOME/arbitro, or ~/.cache/arbitro",
    "ARBITRO_CACHE_SIZE": "The limit on the cache's size, such as 10GiB",
    "ARBITRO_LANGUAGES": "Your changes to the language table; by default"
                         " $XDG_CONFIG_HOME/arbitro/languages.yaml, or that file in ~/.config",
    "ARBITRO_DB": "The site's database, if neither --data nor --db is given",
    "ARBITRO_OIDC_SECRET": "For serve, the client secret, if --oidc-secret-file is not given",
    "ARBITRO_URL, ARBITRO_TOKEN, ARBITRO_CONTEST":
        "For submit, the defaults of --url, --token and --contest",
    "SSL_CERT_FILE": "The certificate authorities that submit and single sign-on trust",
    "NO_COLOR": "Turns colour off",
}


def escaped(text: str) -> str:
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def italic(text: str) -> str:
    return rf"\fI{escaped(text)}\fR"


def term(parameter: Parameter, names: list[str]) -> str:
    if not parameter.is_option:
        return italic(names[0]) + ("..." if parameter.repeats else "")
    return ", ".join(map(bold, names)) + (f" {italic(parameter.value)}" if parameter.value else "")


def synopsis(command: Command) -> str:
    words = [bold(f"arbitro {command.name}")]
    for parameter in command.positionals + [one for one in command.options if one.required]:
        word = term(parameter, parameter.names[-1:])
        words.append(word if parameter.required else f"[{word}]")
    return " ".join(words + [f"[{italic('OPTIONS')}]"])


def described(parameters: list[Parameter]) -> list[str]:
    return [f".TP\n{term(one, one.names)}\n{escaped(one.description)}" for one in parameters]


def section(command: Command, common: list[Parameter]) -> list[str]:
    own = [option for option in command.options if option not in common]
    return [f".SS {command.name}", synopsis(command), ".PP", escaped(command.summary + "."),
            *described(command.positionals + own),
            ".PP", "Example:", ".RS", ".nf", *map(escaped, command.examples), ".fi", ".RE"]


def man_page(program: Program) -> str:
    lines = [f'.TH ARBITRO 1 "" "{program.version}" "User Commands"', ".nh", ".ad l",
             ".SH NAME", r"arbitro \- online judge and grading harness",
             ".SH SYNOPSIS", f"{bold('arbitro')} {italic('COMMAND')} [{italic('OPTIONS')}]",
             ".SH DESCRIPTION", escaped(program.top.summary),
             ".SH OPTIONS", *described(program.top.options),
             ".SH COMMANDS"]
    for command in program.commands:
        lines += section(command, program.top.options)
    lines += [".SH EXIT STATUS", escaped(program.exit_statuses + "."),
              ".SH ENVIRONMENT",
              *(f".TP\n{bold(names)}\n{escaped(use)}" for names, use in ENVIRONMENT.items()),
              ".SH SEE ALSO",
              f"The guides and the reference are in {italic('share/doc/arbitro')}, beneath the",
              f"folder that Arbitro is installed in, such as {italic('/usr')}."]
    return "\n".join(lines) + "\n"
