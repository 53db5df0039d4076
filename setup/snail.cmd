@echo off
node "%~dp0..\dist\snail.js" %*
