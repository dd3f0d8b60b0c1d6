@echo off
rem What ./clifftop runs on Windows.
if exist "%~dp0.venv\Scripts\clifftop.exe" goto own
python -m clifftop %*
exit /b
:own
"%~dp0.venv\Scripts\clifftop.exe" %*
