# complete.zsh FOLDER LINE: types the line and Tab into a real zsh, with that folder's completions, and prints the result.
zmodload zsh/zpty
zpty shell zsh --no-rcs --interactive
zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; qalaa() { print -r -- \"<\$*>\" }"
zpty -w shell "$2"$'\t'
zpty -w shell exit
zpty -r shell
