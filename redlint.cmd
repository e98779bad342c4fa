@echo off
rem Runs the redlint.jar beside this script, or in a checkout the one in cli\target.
setlocal DisableDelayedExpansion

set "jar=%~dp0redlint.jar"
if not exist "%jar%" set "jar=%~dp0cli\target\redlint.jar"
if exist "%jar%" goto findJava
echo error: redlint.jar is missing; unpack the whole archive, or in a checkout run mvn package>&2
exit /b 2

:findJava
if defined REDLINT_JAVA_HOME set "JAVA_HOME=%REDLINT_JAVA_HOME%"
if defined JAVA_HOME goto fromHome
rem Not a bare "java", which Windows would first look for in the project's folder.
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
goto checkJava

:fromHome
set "JAVA_HOME=%JAVA_HOME:"=%"
set "java=%JAVA_HOME%\bin\java.exe"

:checkJava
if exist "%java%" goto run
echo error: redlint needs Java 17 or later, in JAVA_HOME or on the PATH>&2
exit /b 2

:run
rem The script "redlint" gives the reasons for these.
set "flags=-XX:-DontCompileHugeMethods -XX:+UseSerialGC -Xms256m -XX:NewRatio=1 -XX:-UsePerfData"
if not "%~1"=="lsp" if not "%~1"=="audit" set "flags=%flags% -XX:TieredStopAtLevel=1 -XX:Tier3BackEdgeThreshold=5000 -XX:MaxTenuringThreshold=0"
"%java%" %flags% %REDLINT_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%
