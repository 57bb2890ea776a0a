"""The allow-list: the parts of the JDK that a program may use without being trusted.

Nothing here reaches processes, the network, reflection, class loaders or native code. Whatever
reads or writes a file is in file_use.py instead, and is allowed only with its stand-in.
"""

import re

# With all their classes, but for NOT_THESE. Packages within these are not included.
PACKAGES = """java.math java.nio java.nio.charset java.text java.time java.time.format
    java.time.temporal java.time.chrono java.util java.util.concurrent java.util.concurrent.atomic
    java.util.concurrent.locks java.util.function java.util.random java.util.regex
    java.util.stream"""
NOT_THESE = ("java.util.ServiceLoader", "java.util.ResourceBundle")  # which load classes by name
# With all their members, and the classes within them.
CLASSES = {
    "java.lang": """AbstractStringBuilder Appendable AutoCloseable Boolean Byte CharSequence
        Character Comparable Double Enum Float InheritableThreadLocal Integer IO Iterable Long Math
        Number Object Readable Record Runnable Short StackTraceElement StrictMath String
        StringBuffer StringBuilder ThreadLocal Throwable""",
    "java.io": """BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter
        ByteArrayInputStream ByteArrayOutputStream CharArrayReader CharArrayWriter Closeable Console
        DataInputStream DataOutputStream FileDescriptor FileFilter FileInputStream FilenameFilter
        FileOutputStream FilterInputStream FilterOutputStream Flushable InputStream
        InputStreamReader LineNumberReader OutputStream OutputStreamWriter PrintStream PrintWriter
        RandomAccessFile Reader StreamTokenizer StringReader StringWriter Writer""",
    "java.nio.file": "DirectoryStream LinkOption StandardCopyOption StandardOpenOption",
    "java.nio.file.attribute": "FileTime",
    "whoseturn": "Player Seat",
}
MEMBERS = {
    "Array": "<init> clone length",  # the compiler's name for any array
    "java.lang.Class": """cast desiredAssertionStatus getClassLoader getEnumConstants getName
        getResource getResourceAsStream getSimpleName isInstance toString""",
    "java.lang.ClassLoader": "getResource getResourceAsStream",
    "java.lang.Process": """destroy exitValue getErrorStream getInputStream getOutputStream isAlive
        waitFor""",
    "java.lang.ProcessBuilder": """<init> command inheritIO redirectError redirectErrorStream
        redirectInput redirectOutput""",
    "java.lang.ProcessBuilder$Redirect": "INHERIT",
    "java.lang.Runtime": "availableProcessors freeMemory gc getRuntime maxMemory totalMemory",
    "java.lang.System": """arraycopy currentTimeMillis err gc getenv getProperty identityHashCode in
        lineSeparator nanoTime out setErr setIn setOut""",
    "java.lang.Thread": """<init> currentThread getContextClassLoader getId getName getStackTrace
        interrupt interrupted isAlive isDaemon isInterrupted join onSpinWait run setDaemon setName
        setPriority sleep start threadId toString yield""",
    "java.io.File": """<init> compareTo equals getAbsoluteFile getAbsolutePath getName getParent
        getParentFile getPath hashCode isAbsolute pathSeparator separator separatorChar toPath
        toString createTempFile""",
    "java.nio.file.Path": """compareTo endsWith equals getFileName getName getNameCount getParent
        getRoot hashCode isAbsolute iterator normalize of relativize resolve resolveSibling
        startsWith subpath toAbsolutePath toFile toString""",
    "java.nio.file.Paths": "get",
    "java.nio.file.FileSystems": "getDefault",
    "java.nio.file.FileSystem": "getPath getSeparator",
    # A program cannot make a URL, and can get one only for a file that it may read.
    "java.net.URL": "getFile getPath openStream toString toURI",
    "java.net.URI": "getPath toString",
    "java.security.SecureRandom": "<init> getInstance getInstanceStrong nextBytes setSeed",
    "javax.swing.JOptionPane": """CANCEL_OPTION CLOSED_OPTION DEFAULT_OPTION ERROR_MESSAGE
        INFORMATION_MESSAGE NO_OPTION OK_CANCEL_OPTION OK_OPTION PLAIN_MESSAGE QUESTION_MESSAGE
        WARNING_MESSAGE YES_NO_CANCEL_OPTION YES_NO_OPTION YES_OPTION""",
}
AN_EXCEPTION = re.compile(r"java\.[\w.]*(Exception|Error)")


def is_allowed(owner: str, member: str) -> bool:
    """Whether a field, a method or a constructor of a class is on the list."""
    if owner in MEMBERS:
        return member in MEMBERS[owner].split()
    outermost = owner.partition("$")[0]
    package, _, name = outermost.rpartition(".")
    if package in PACKAGES.split():
        return outermost not in NOT_THESE
    return name in CLASSES.get(package, "").split() or bool(AN_EXCEPTION.fullmatch(owner))
