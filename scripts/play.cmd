@echo off
rem Installs what Plaza needs into this checkout and opens the table, on Windows. Arguments go to `plaza`.
where uv >nul 2>nul || (
  echo Plaza needs uv. Type "winget install astral-sh.uv", and then run this again in a new window.
  pause
  exit /b 1
)
uv run --project "%~dp0.." plaza %*
