command-pack = Write the web app as one .html file that needs no network. With --words or --code the file plays just that, and a .zip holds the same for a learning platform, as SCORM 1.2.
pack-bad-ending = { $path } must end in .html, or in .zip for a learning platform.
pack-needs-list = --{ $name } needs --words FILE.
pack-needs-activity = A .zip holds one activity, so it needs --words FILE or --code CODE.
pack-wrote-page = Wrote { $path }. It opens in a browser, with no network.
pack-wrote-package = Wrote { $path }. Add it to a learning platform as a SCORM package.
