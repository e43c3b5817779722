@echo off
rem Runs ..\lib\schedlint.jar on the Java that JAVA_HOME or PATH names. SCHEDLINT_JAVA_OPTS adds JVM options.
setlocal

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" goto missing
if not defined JAVA_HOME where /q java || goto missing

set "LIB=%~dp0..\lib"
set TUNING="@%LIB%\quick.args"
if "%~1"=="lsp" set TUNING=%TUNING% -Xmx1g
if "%~1"=="snapshot" set "TUNING="
if "%~1"=="why" set "TUNING="

"%JAVA%" "@%LIB%\java.args" %TUNING% %SCHEDLINT_JAVA_OPTS% -jar "%LIB%\schedlint.jar" %*
exit /b %ERRORLEVEL%

:missing
echo schedlint: Cannot find Java. Install Java 17 or newer, or set JAVA_HOME. 1>&2
exit /b 2
