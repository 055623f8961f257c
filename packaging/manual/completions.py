"""Generates completion scripts for bash, zsh and fish from the program's parsed --help."""

import re
from shlex import quote

from help_text import Command, Parameter, Program


def valued_options(program: Program) -> list[str]:
    """Returns the names of the options that take a value.

    The word after such an option must not be counted as a command or a positional argument.
    """
    return sorted({name for command in program.commands for option in command.options
                   if option.value for name in option.names})


def bash_cases(command: Command) -> list[str]:
    def case(slots: list[str], words: list[str], paths: bool = False) -> str:
        patterns = "|".join(f"{command.name}:{slot}" for slot in slots)
        return f"    {patterns}) words={quote(' '.join(words))}{' paths=1' if paths else ''} ;;"

    cases = [case(["-"], [name for option in command.options for name in option.names])]
    cases += [case(option.names, option.choices, option.takes_path)
              for option in command.options if option.choices or option.takes_path]
    cases += [case(["[0-9]*" if one.repeats else str(index)], one.choices, one.takes_path)
              for index, one in enumerate(command.positionals)]
    return cases


def bash(program: Program) -> str:
    cases = "\n".join(case for command in [program.top, *program.commands]
                      for case in bash_cases(command))
    return f"""_arbitro() {{
  local current=$2 command='' position=0 slot='' words='' paths='' word
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    if [[ $slot ]]; then
      [[ $word == = ]] || slot=''
      continue
    fi
    case $word in
      # Bash splits a URL at its colons.
      {"|".join(valued_options(program))}|:) slot=$word ;;
      -*) ;;
      *) if [[ $command ]]; then ((++position)); else command=$word; fi ;;
    esac
  done
  [[ -z $slot && $current == -* ]] && slot=-
  case $command:${{slot:-$position}} in
    :0) words={quote(" ".join(command.name for command in program.commands))} ;;
{cases}
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  if [[ $paths ]]; then
    # Bash offers files by itself when nothing else fits.
    compopt -o default -o filenames
    if ((${{#COMPREPLY[@]}} > 0)); then
      mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$current")
    fi
  fi
}}
complete -F _arbitro arbitro
"""


def zsh_action(parameter: Parameter) -> str:
    choices = f"({' '.join(parameter.choices)})"
    if parameter.choices and parameter.takes_path:
        return f'_alternative "names:name:{choices}" files:file:_files'
    return choices if parameter.choices else "_files" if parameter.takes_path else " "


def zsh_specifications(command: Command) -> str:
    specifications = []
    for option in command.options:
        description = re.sub(r"[][:\\]", r"\\\g<0>", option.description)
        value = f":{option.value}:{zsh_action(option)}" if option.value else ""
        specifications += [f"{'*' if option.repeats else ''}{name}"
                           f"{'=' if value and name.startswith('--') else ''}[{description}]{value}"
                           for name in option.names]
    specifications += [f"{'*' if one.repeats else index}:{one.names[0]}:{zsh_action(one)}"
                       for index, one in enumerate(command.positionals, 1)]
    return "".join(f" \\\n      {quote(one)}" for one in specifications)


def zsh(program: Program) -> str:
    commands = "\n".join("  " + quote(f"{one.name}:{one.summary}") for one in program.commands)
    cases = "\n".join(f"  argument:{one.name})\n    _arguments{zsh_specifications(one)} ;;"
                      for one in program.commands)
    return f"""#compdef arbitro
local context state state_descr line
local -A opt_args
local -a subcommands=(
{commands}
)
_arguments{zsh_specifications(program.top)} \\
      '1: :->command' '*:: :->argument' && return
case $state:$line[1] in
  command:*) _describe command subcommands ;;
{cases}
esac
"""


def fish_values(parameter: Parameter) -> str:
    return ((f" -a {quote(' '.join(parameter.choices))}" if parameter.choices else "") +
            (" -F" if parameter.takes_path else " -f"))


def fish_rules(command: Command) -> list[str]:
    def rule(pattern: str) -> str:
        return f"complete -c arbitro -n {quote('__arbitro_at ' + pattern)}"

    rules = []
    for option in command.options:
        names = " ".join(f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}"
                         for name in option.names)
        rules.append(f"{rule(command.name)} {names} -d {quote(option.description)}" +
                     (" -r" + fish_values(option) if option.value else ""))
    for index, one in enumerate(command.positionals):
        rules.append(rule(f"{command.name} {'-ge' if one.repeats else '-eq'} {index}") +
                     fish_values(one))
    return rules


def fish(program: Program) -> str:
    """Returns the fish script.

    Its condition `__arbitro_at COMMAND [COMPARISON COUNT]` is true if COMMAND is the command typed
    so far and, optionally, the number of positional arguments after it passes a test like `-eq 1`.
    """
    rules = [f"complete -c arbitro -n __arbitro_at -a {one.name} -d {quote(one.summary)}"
             for one in program.commands]
    for command in [program.top, *program.commands]:
        rules += fish_rules(command)
    return f"""# Whether this is the command so far, and if so many positionals have followed it.
function __arbitro_at --argument-names command comparison count
    set -l words
    set -l previous
    for word in (commandline -opc)[2..]
        if not contains -- "$previous" {" ".join(valued_options(program))}
            string match -q -- '-*' $word; or set -a words $word
        end
        set previous $word
    end
    test "$words[1]" = "$command"; or return
    test -z "$comparison"; or test (count $words[2..]) $comparison $count
end
complete -c arbitro -f
""" + "\n".join(rules) + "\n"
