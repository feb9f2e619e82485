package dev.splitlint.oracle;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A Java agent that binds every socket to the loopback address. The shuffle handler and the
 * application master listen on all interfaces, and have no setting to stop that.
 */
public final class LoopbackOnly implements ClassFileTransformer {
  private static final String BIND =
      "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
  private static final int ADDRESS_PARAMETER = 2;

  private boolean patched;

  public static void premain(String options, Instrumentation instrumentation) throws Exception {
    LoopbackOnly agent = new LoopbackOnly();
    Class<?> net = Class.forName("sun.nio.ch.Net");
    instrumentation.addTransformer(agent, true);
    instrumentation.retransformClasses(net);
    instrumentation.removeTransformer(agent);
    if (!agent.patched) {
      throw new IllegalStateException("This JDK binds its sockets in another way");
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] bytes) {
    if (!"sun/nio/ch/Net".equals(name)) {
      return null;
    }
    ClassNode net = new ClassNode();
    new ClassReader(bytes).accept(net, 0);
    for (MethodNode method : net.methods) {
      if (method.name.equals("bind") && method.desc.equals(BIND)) {
        InsnList replaceAddress = new InsnList();
        replaceAddress.add(
            new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                "java/net/InetAddress",
                "getLoopbackAddress",
                "()Ljava/net/InetAddress;"));
        replaceAddress.add(new VarInsnNode(Opcodes.ASTORE, ADDRESS_PARAMETER));
        method.instructions.insert(replaceAddress);
        patched = true;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    net.accept(writer);
    return writer.toByteArray();
  }
}
