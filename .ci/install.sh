# Sourced by the checks, so that each installs what it needs. What conda-forge gives is kept between runs.
CACHE=${SNAIL_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/snail-ci}

apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  [ "$(id -u)" -eq 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# conda_env NAME [flags] PACKAGE...: prints the folder that holds them.
conda_env() {
  local prefix="$CACHE/$1"
  shift
  if [ "$(cat "$prefix/.asked" 2>/dev/null)" != "$*" ]; then
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2 || return
    echo "$*" >"$prefix/.asked"
  fi
  echo "$prefix"
}

python_with_chess() {
  local prefix
  prefix=$(conda_env python-chess chess=1.11.2) && echo "$prefix/bin/python"
}
